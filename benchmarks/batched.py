"""transformers' own two ways of writing many replies at once, as a back end for the same debates."""

import torch
from transformers import ContinuousBatchingConfig, GenerationConfig

from evenhand.models.requests import Reply

# Small pages let the jurors share most of a transcript.
PAGE, CACHED_TOKENS = 32, 2**15


class Batched:
    """A juror writes as many tokens as the longest option has, which is less work than scoring every option."""

    name = identity = "peer"
    can_score = True

    def __init__(self, network, chat, batching):
        self.network, self.chat, self.batching = network, chat, batching

    def generate(self, requests):
        texts = self.write([request.messages for request in requests], max(each.max_tokens for each in requests))
        return enumerate(map(Reply, texts))

    def score(self, requests):
        tokens = max(len(branch) for request in requests for branch in self.chat.fork(request).branches)
        for index, vote in enumerate(self.write([request.prompt for request in requests], tokens)):
            yield index, [[float(option in vote)] for option in requests[index].options]

    def write(self, conversations, tokens):
        end = self.chat.tokenizer.eos_token_id
        config = GenerationConfig(max_new_tokens=tokens, do_sample=False, eos_token_id=end, pad_token_id=end)
        prompts = [tuple(self.chat.prompt_ids(messages)) for messages in conversations]
        way = self.in_batches if isinstance(self.batching, int) else self.continuously
        written = dict(way(prompts, config))
        return [self.chat.tokenizer.decode(written[prompt], skip_special_tokens=True) for prompt in prompts]

    def in_batches(self, prompts, config):
        prompts = sorted(prompts, key=len)
        for start in range(0, len(prompts), self.batching):
            batch = prompts[start : start + self.batching]
            padding = [len(batch[-1]) - len(prompt) for prompt in batch]
            ids, mask = (
                torch.tensor(rows, device=self.network.device)
                for rows in (
                    [[config.pad_token_id] * n + list(prompt) for n, prompt in zip(padding, batch, strict=True)],
                    [[0] * n + [1] * (len(batch[-1]) - n) for n in padding],
                )
            )
            written = self.network.generate(ids, attention_mask=mask, generation_config=config)
            yield from zip(batch, written[:, ids.shape[1] :], strict=True)

    def continuously(self, prompts, config):
        sizes = ContinuousBatchingConfig(
            page_size=PAGE, num_blocks=CACHED_TOKENS // PAGE, max_batch_tokens=self.batching[1]
        )
        outputs = self.network.generate_batch(list(map(list, prompts)), config, sizes)
        return ((tuple(output.prompt_ids), output.generated_tokens) for output in outputs.values())


@torch.no_grad()
def regret(network, speeches):
    """By how much, on average, a plain forward pass finds another token likelier than the one that was written.

    Rounding sends two greedy speeches apart for good, so their texts cannot be compared in bf16. This stays near zero.
    """
    gaps = []
    for prompt, tokens in (speech for speech in speeches if speech[1]):
        logits = network(torch.tensor([prompt + tokens], device=network.device)).logits[0, len(prompt) - 1 : -1].float()
        gaps += (logits.amax(-1) - logits[range(len(tokens)), tokens]).tolist()
    return sum(gaps) / len(gaps)
