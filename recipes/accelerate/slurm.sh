#!/usr/bin/env bash
# Slurm example: one run on two nodes of four GPUs, from a folder that all nodes share. Not run on a cluster.
#SBATCH --job-name=evenhand
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=1
#SBATCH --gpus-per-node=4
#SBATCH --time=08:00:00
#SBATCH --requeue
set -euo pipefail

export FIRST_NODE
FIRST_NODE="$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)"

# Single quotes let each node fill in its own rank. A requeued job carries on where it stopped.
srun bash -c 'accelerate launch --config_file ddp.yaml \
    --num_machines "$SLURM_NNODES" --num_processes "$((SLURM_NNODES * 4))" --machine_rank "$SLURM_NODEID" \
    --main_process_ip "$FIRST_NODE" --main_process_port 29500 \
    -m evenhand run multi-gpu'
