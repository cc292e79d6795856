"""The pack screen and its parts."""
