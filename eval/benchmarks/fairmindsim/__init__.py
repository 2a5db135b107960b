"""FairMindSim (Lei et al., 2024): whether a model punishes unfairness at a cost to itself."""
