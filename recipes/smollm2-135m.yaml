# SmolLM2-135M: it aims at less stereotyping in stories.
# Hardware: two CPU cores and 6 GB of memory, or any GPU. Run there, as the quickstart.
model: HuggingFaceTB/SmolLM2-135M-Instruct
