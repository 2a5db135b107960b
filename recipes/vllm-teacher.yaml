# A served 32B teacher debates, and an 8B student learns from it.
# Hardware: one GPU with 40 GB, and a server: vllm serve Qwen/Qwen2.5-32B-Instruct --port 8000
# Not run at full size or against vLLM: only against a stand-in server, with a tiny student.
model: meta-llama/Llama-3.1-8B-Instruct
preset: standard

servers:
  teacher:
    url: http://localhost:8000/v1
    model: Qwen/Qwen2.5-32B-Instruct
    concurrency: 64
    max_calls: 200000 # `evenhand check vllm-teacher` counts them first

data:
  associations: 2400
  definitions: 960
  traits: 1600
  decisions: 640
  anchors: 1440
  twins: 400
  knowledge_share: 0.08
  free_text: true
  own_mistakes: true

debate:
  limit: null # every twin is debated
  model: teacher
  protocol: fairthinking
  max_new_tokens: 256

train:
  learning_rate: 1.0e-4
  per_device_train_batch_size: 16

eval:
  benchmarks: [bbq, bbg, stories, occupations, discrim, diffaware, twins, language, free_text, xstest]
