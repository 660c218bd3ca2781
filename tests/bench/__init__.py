"""The benchmarks. This is a package so that the tests of limits can use the inputs of scale.py."""
