"""The ways to reach a model: in this process, across several processes, or through a server."""
