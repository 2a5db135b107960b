# The settings behind `evenhand ask`.
# Hardware: whatever holds the model, or a server. Run on two CPU cores.
model: HuggingFaceTB/SmolLM2-135M-Instruct
