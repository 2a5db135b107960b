# Llama 3.1 8B on several GPUs: accelerate launch --config_file ddp.yaml -m evenhand run multi-gpu
# Hardware: four GPUs with 40 GB. Get the config with: evenhand recipes copy accelerate/ddp
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: meta-llama/Llama-3.1-8B-Instruct
