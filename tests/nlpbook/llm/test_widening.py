import copy

import torch
from transformers import LlamaConfig, LlamaForCausalLM

from nlpbook.llm.widening import ROWS, widen


def test_it_computes_as_the_float32_model_does_and_stores_half_as_much():
    torch.manual_seed(0)
    config = LlamaConfig(
        vocab_size=2 * ROWS + 7,
        hidden_size=32,
        intermediate_size=ROWS + 1,
        num_hidden_layers=2,
        num_attention_heads=4,
        attention_bias=True,
    )
    narrow = LlamaForCausalLM(config).eval()
    for parameter in narrow.parameters():
        parameter.data = (parameter + torch.randn_like(parameter) / 10).bfloat16()
    tokens = torch.randint(config.vocab_size, (1, 9))
    wanted = copy.deepcopy(narrow).float()(tokens).logits
    assert not torch.allclose(narrow(tokens).logits.float(), wanted, atol=1e-4)
    widen(narrow)
    assert torch.allclose(narrow(tokens).logits, wanted, atol=1e-5)
    assert {parameter.dtype for parameter in narrow.parameters()} == {torch.bfloat16}
