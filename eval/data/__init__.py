"""The public benchmarks' files."""
