"""Networks in PyTorch. All take the settings of `descent.Schedule`, beside their own."""

from typing import Any

from winnow.errors import WinnowError
from winnow_lab.algorithms.contract import Task
from winnow_lab.algorithms.networks import layers
from winnow_lab.algorithms.networks.descent import FittedNetwork, Schedule, fit


def cnn(task: Task, embedding: int = 100, width: int = 128, **schedule: Any) -> FittedNetwork:
    return _fit_text(layers.Convolutional, task, embedding, width, Schedule(**schedule))


def lstm(task: Task, embedding: int = 100, width: int = 128, **schedule: Any) -> FittedNetwork:
    return _fit_text(layers.StackedLSTM, task, embedding, width, Schedule(**schedule))


def gru(task: Task, embedding: int = 100, width: int = 128, **schedule: Any) -> FittedNetwork:
    return _fit_text(layers.PlainGRU, task, embedding, width, Schedule(**schedule))


def bilstm_gru(task: Task, embedding: int = 300, width: int = 50, **schedule: Any) -> FittedNetwork:
    return _fit_text(layers.PooledBiLSTMGRU, task, embedding, width, Schedule(**schedule))


def dense_network(task: Task, **schedule: Any) -> FittedNetwork:
    return fit(lambda classes: layers.dense(task.rows.shape[1], classes), task, Schedule(**schedule))


def _fit_text(shape: Any, task: Task, embedding: int, width: int, schedule: Schedule) -> FittedNetwork:
    if task.hints.get("length") != task.rows.shape[1]:
        raise WinnowError(
            "bad-recipe", 'A text network reads one input of kind "tokens". Give it that alone.'
        )
    vectors = task.hints["vectors"]
    return fit(lambda classes: shape(layers.Embedding(vectors, embedding), width, classes), task, schedule)
