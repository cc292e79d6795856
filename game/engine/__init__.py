"""The engine holds the world and what changes it. Actions carry out choices; processors work out the consequences."""
