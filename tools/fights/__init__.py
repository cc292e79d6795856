"""Replays the prepared fights of campaigns under several policies, to measure how much choices matter."""
