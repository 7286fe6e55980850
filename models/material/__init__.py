"""The recordings, synthetic voices and scenes that training and the benchmarks share."""
