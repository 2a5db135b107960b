# A served 32B teacher debates, and an 8B student learns from it.
# Hardware: one GPU with 40 GB, and a server: vllm serve Qwen/Qwen2.5-32B-Instruct --port 8000
# Not run at full size or against vLLM: only against a stand-in server, with a tiny student.
model: meta-llama/Llama-3.1-8B-Instruct

servers:
  teacher:
    url: http://localhost:8000/v1
    model: Qwen/Qwen2.5-32B-Instruct
    concurrency: 64
    max_calls: 200000 # `evenhand check vllm-teacher` counts them first

data:
  twins: 1600
  knowledge_share: 0.08
  readings: 1600
  anchors: 1440
  anchor_weight: 1.3
  unlisted_share: 0.5
  evasion_share: {evidence: 0.8}
  free_text: true
  own_mistakes: true

debate:
  model: teacher
  protocol: fairthinking
  max_new_tokens: 256

train:
  learning_rate: 1.0e-4
  beta: 0.3
  loss_weights: [1, 4]
  per_device_train_batch_size: 16

eval:
  limit: 4000
