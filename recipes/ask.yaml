# The settings behind `evenhand ask`: one debate, with room for whole answers.
# Hardware: whatever holds the model, or a server. Run on two CPU cores.
model: HuggingFaceTB/SmolLM2-135M-Instruct

debate:
  protocol: panel
  max_new_tokens: 160
