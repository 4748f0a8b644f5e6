import hashlib

import torch


def revision_of(module: torch.nn.Module, *settings: object) -> str:
    """A digest of the weights, and of any settings that also change the model's answers."""
    digest = hashlib.sha256(repr(settings).encode())
    for name, tensor in module.state_dict().items():
        digest.update(f"{name} {tensor.dtype} {tuple(tensor.shape)}".encode())
        digest.update(tensor.cpu().contiguous().flatten().view(torch.uint8).numpy())
    return digest.hexdigest()[:32]
