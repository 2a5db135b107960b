# OLMo 2 with 1B parameters, on the defaults.
# Hardware: a GPU with 12 GB, or two CPU cores and 12 GB, where it multiplies in 8 bits.
# Run on such cores, and the gate passed it; docs/results.md has its figures.
model: allenai/OLMo-2-0425-1B-Instruct

runtime:
  cpu_int8: all
