"""Computes in float32 with weights that stay in bfloat16, at half the memory.

Arithmetic in bfloat16 rounds so coarsely that a reply's wording depends on the processor,
and on one with no instructions for it, reading a prompt takes several times as long.
"""

import torch
from torch import nn

ROWS = 256  # of a matrix at a time: few enough to stay in the processor's cache


class WidenedLinear(nn.Module):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = layer.weight, layer.bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        parts = [inputs @ rows.float().T for rows in torch.split(self.weight, ROWS)]
        outputs = torch.cat(parts, dim=-1)
        return outputs if self.bias is None else outputs + self.bias


def widen(model: nn.Module) -> None:
    """Change a model in place. Layers other than these two kinds follow their inputs."""
    for name, layer in list(model.named_modules()):
        if isinstance(layer, nn.Linear):
            model.set_submodule(name, WidenedLinear(layer))
        elif isinstance(layer, nn.Embedding):
            layer.register_forward_hook(lambda _layer, _inputs, out: out.float())
