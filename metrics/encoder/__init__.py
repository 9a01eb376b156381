"""Finding, loading, tokenizing for and running text encoders."""
