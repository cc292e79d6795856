"""The versions of every stored file, and the migrations between them. Nothing here knows how the game plays."""
