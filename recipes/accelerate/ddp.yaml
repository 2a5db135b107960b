# Accelerate config: every GPU holds the whole model. Set num_processes to the number of GPUs.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 4
machine_rank: 0
rdzv_backend: static
same_network: true
use_cpu: false
