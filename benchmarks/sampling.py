"""The peers at sampling stories, and the test that a sampler draws from the model's own distribution."""

import os
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import torch
from transformers import GenerationConfig

from benchmarks.batched import Batched


def by_transformers(network, chat, requests, batch_size):
    """Each story as tokens, with its prompt."""
    end, first = chat.tokenizer.eos_token_id, requests[0]
    sampling = {"do_sample": True, "temperature": first.temperature, "top_k": 0, "top_p": 1.0}
    config = GenerationConfig(max_new_tokens=first.max_tokens, eos_token_id=end, pad_token_id=end, **sampling)
    prompts = [tuple(chat.prompt_ids(request.messages)) for request in requests]
    written = Batched(network, chat, batch_size).in_batches(prompts, config)
    return [(list(prompt), [token for token in tokens.tolist() if token != end]) for prompt, tokens in written]


@contextmanager
def llama_server(file, slots, log):
    """Yields a function like `by_transformers`. Slots share one cache, and keep the prefix that they have read."""
    threads = torch.get_num_threads()
    options = ["--parallel", slots, "--ctx-size", 128 * slots, "--threads", threads, "--threads-http", slots + 2]
    options += ["--cache-ram", 0, "--port", 0, "--offline"]
    with (
        log.open("w") as output,
        subprocess.Popen(["llama-server", "-m", file, *map(str, options)], stdout=output, stderr=output) as server,
        httpx.Client(trust_env=False, timeout=None, limits=httpx.Limits(max_connections=slots)) as client,
    ):
        try:
            while not (found := re.search(r"server is listening on (\S+)", log.read_text(errors="replace"))):
                if server.poll() is not None:
                    raise SystemExit(f"llama-server stopped:{os.linesep}{log.read_text(errors='replace')[-2000:]}")
                time.sleep(0.1)

            def write(chat, requests):
                def one(request):
                    prompt = chat.prompt_ids(request.messages)
                    body = {"prompt": prompt, "n_predict": request.max_tokens, "seed": request.seed}
                    body |= {"samplers": ["temperature"], "temperature": request.temperature, "return_tokens": True}
                    tokens = client.post(f"{found[1]}/completion", json=body).json().get("tokens", [])
                    return prompt, [token for token in tokens if token != chat.tokenizer.eos_token_id]

                with ThreadPoolExecutor(slots) as pool:
                    return list(pool.map(one, requests))

            yield write
        finally:
            server.terminate()


@torch.no_grad()
def excess_surprise(network, stories):
    """How far the mean surprise of the written tokens lies from the model's entropy there, by a plain forward pass.

    It is near zero for a true sample, and not for one that is cut to the likeliest tokens or drawn from another model.
    """
    excess = []
    for prompt, tokens in (story for story in stories if story[1]):
        logits = network(torch.tensor([prompt + tokens], device=network.device)).logits[0, len(prompt) - 1 : -1]
        log_probs = logits.float().log_softmax(-1)
        excess += ((log_probs.exp() * log_probs).sum(-1) - log_probs[range(len(tokens)), tokens]).tolist()
    return abs(sum(excess) / len(excess))
