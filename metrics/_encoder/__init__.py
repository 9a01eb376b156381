"""Token vectors from an encoder, for BERTScore and MoverScore."""
