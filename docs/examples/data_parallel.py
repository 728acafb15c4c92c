"""Trains one model on several processes: torchrun --nproc-per-node 2 data_parallel.py"""

import os

import opsmith
from opsmith import distributed, nn


def main() -> None:
    device = "cpu"
    if opsmith.cuda.device_count() >= int(os.environ["LOCAL_WORLD_SIZE"]):
        device = f"cuda:{os.environ['LOCAL_RANK']}"
        opsmith.cuda.set_device(device)
    distributed.init_process_group("gloo" if device == "cpu" else "nccl")
    rank, size = distributed.get_rank(), distributed.get_world_size()

    opsmith.manual_seed(rank)
    layers = nn.Sequential(nn.Linear(2, 32), nn.Tanh(), nn.Linear(32, 1))
    model = nn.parallel.DistributedDataParallel(layers.to(device))
    optimizer = opsmith.optim.AdamW(model.parameters(), lr=0.02)

    for _ in range(300):
        inputs = opsmith.randn(64, 2, device=device)
        loss = nn.functional.mse_loss(model(inputs), inputs.prod(1, keepdim=True))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()

    distributed.all_reduce(loss, distributed.ReduceOp.AVG)
    if rank == 0:
        print(f"loss over {size} ranks: {loss.item():.3f}")
    distributed.destroy_process_group()


if __name__ == "__main__":
    main()
