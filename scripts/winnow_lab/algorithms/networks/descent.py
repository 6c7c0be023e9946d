"""Trains a network, on a GPU if there is one, and writes it as ONNX."""

import io
import warnings
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor, nn

from winnow.model.arrays import Array
from winnow.model.scorers.contract import dense
from winnow.model.scorers.graph import BATCH, ROWS, Graph
from winnow_lab.algorithms.contract import Task
from winnow_lab.algorithms.ensembles import OPSET

VALIDATION_SHARE = 0.1


@dataclass(frozen=True)
class Schedule:
    """With `patience`, a tenth of the rows picks the best epoch, and so many worse ones end the training."""

    epochs: int = 5
    batch: int = 64
    learning_rate: float = 0.001
    patience: int | None = None


@dataclass
class FittedNetwork:
    network: nn.Module
    columns: int

    def scores(self, rows: csr_array | Array) -> Array:
        self.network.eval()
        batches = (rows[start : start + BATCH] for start in range(0, rows.shape[0], BATCH))
        with torch.no_grad():
            return np.vstack([self.network(_tensor(dense(batch))).cpu().numpy() for batch in batches])

    def export(self) -> Graph:
        file = io.BytesIO()
        with warnings.catch_warnings(action="ignore"):  # of tracing, which the tests hold to the network
            torch.onnx.export(
                deepcopy(self.network).cpu().eval(),
                (torch.zeros(1, self.columns),),
                file,  # type: ignore[arg-type]
                input_names=[ROWS],
                dynamic_axes={ROWS: {0: "batch"}},
                opset_version=OPSET,
                dynamo=False,  # The newer exporter needs another library, and records source paths.
            )
        return Graph.of(file.getvalue(), np.arange(self.columns))


def device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def _tensor(array: Array, kind: torch.dtype = torch.float32) -> Tensor:
    return torch.tensor(array, dtype=kind, device=device())


def fit(build: Callable[[int], nn.Module], task: Task, schedule: Schedule) -> FittedNetwork:
    """`build` is given the number of classes."""
    torch.set_num_threads(1)  # Folds share the cores, and sums then come out the same on any machine.
    torch.set_flush_denormal(True)  # Gradients that fade along a long text slow a CPU severalfold.
    torch.manual_seed(task.seed)
    random = np.random.default_rng(task.seed)
    fitted = FittedNetwork(build(int(task.labels.max()) + 1).to(device()), task.rows.shape[1])
    network = fitted.network
    optimiser = torch.optim.Adam(network.parameters(), schedule.learning_rate, fused=True)
    held_out = int(np.ceil(VALIDATION_SHARE * len(task.labels))) if schedule.patience else 0
    validation, training = np.split(random.permutation(len(task.labels)), [held_out])

    best, last_gain, best_state = -1.0, 0, network.state_dict()  # Not a copy: it follows the training.
    for epoch in range(schedule.epochs):
        network.train()
        for batch in np.array_split(random.permutation(training), -(-len(training) // schedule.batch)):
            scores = network(_tensor(dense(task.rows[batch])))
            losses = nn.functional.cross_entropy(
                scores, _tensor(task.labels[batch], torch.int64), reduction="none"
            )
            optimiser.zero_grad()
            (losses * _tensor(task.weights[batch])).mean().backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
        if schedule.patience:
            right = fitted.scores(task.rows[validation]).argmax(axis=1) == task.labels[validation]
            accuracy = right @ task.weights[validation]
            last_gain = epoch if accuracy > best else last_gain
            if accuracy >= best:  # An early epoch can be as right, but with scores too faint to stack.
                best, best_state = accuracy, deepcopy(network.state_dict())
            if epoch - last_gain >= schedule.patience:
                break
    network.load_state_dict(best_state)
    torch.set_flush_denormal(False)
    return fitted
