# The quickstart with the gate's whole budget of items.
# Hardware: two CPU cores and 5 GB of memory, or any GPU.
# Not run at full size: the quickstart trains the same way, and has half of the budget.
model: HuggingFaceTB/SmolLM2-135M-Instruct
