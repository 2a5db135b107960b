# The quickstart with enough items to settle every guard.
# Hardware: two CPU cores and 5 GB of memory, or any GPU.
# Not run at full size: the quickstart trains the same way, and evaluates on fewer items.
model: HuggingFaceTB/SmolLM2-135M-Instruct
preset: standard

debate:
  max_new_tokens: 32

train:
  learning_rate: 4.5e-4
