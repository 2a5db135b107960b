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

debate:
  model: teacher
