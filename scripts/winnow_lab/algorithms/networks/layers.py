"""The networks' shapes, as Jiang et al. and Aslam et al. give them."""

import numpy as np
import torch
from torch import Tensor, nn

from winnow.model.arrays import Array

DROPOUT = 0.5
PADDING = 0


class Embedding(nn.Module):
    """Starts from pretrained `vectors` where they have columns and are not NaN, and learns on from there."""

    def __init__(self, vectors: Array, width: int) -> None:
        super().__init__()
        self.width = vectors.shape[1] or width
        weights = torch.empty(len(vectors) + 1, self.width).uniform_(-0.05, 0.05)
        known = np.isfinite(vectors).nonzero()
        weights.numpy()[1:][known] = vectors[known]
        weights[PADDING] = 0
        self.table = nn.Embedding.from_pretrained(weights, freeze=False, padding_idx=PADDING)

    def forward(self, rows: Tensor) -> Tensor:
        embedded: Tensor = self.table(rows.long())
        return embedded


class Convolutional(nn.Module):
    def __init__(self, embedding: Embedding, width: int, classes: int) -> None:
        super().__init__()
        self.embedding = nn.Sequential(embedding, nn.Dropout(0.2))
        self.convolution = nn.Conv1d(embedding.width, width, 4)
        self.head = nn.Sequential(
            nn.ReLU(), nn.Dropout(0.2), nn.Linear(width, width), nn.ReLU(), nn.Linear(width, classes)
        )

    def forward(self, rows: Tensor) -> Tensor:
        scores: Tensor = self.head(self.convolution(self.embedding(rows).transpose(1, 2)).amax(2))
        return scores


class StackedLSTM(nn.Module):
    """Reads backwards, so that padding comes first and the headline is freshest in its final state."""

    def __init__(self, embedding: Embedding, width: int, classes: int) -> None:
        super().__init__()
        self.embedding = embedding
        self.lower = nn.LSTM(embedding.width, width // 2, batch_first=True)
        self.upper = nn.LSTM(width // 2, width, batch_first=True)
        self.head = nn.Sequential(nn.Linear(width, width // 4), nn.ReLU(), nn.Linear(width // 4, classes))

    def forward(self, rows: Tensor) -> Tensor:
        lower, _ = self.lower(self.embedding(rows.flip(1)))
        _, (final, _) = self.upper(lower)
        scores: Tensor = self.head(final[0])
        return scores


class PlainGRU(nn.Module):
    """Reads backwards, like the LSTM."""

    def __init__(self, embedding: Embedding, width: int, classes: int) -> None:
        super().__init__()
        self.embedding = embedding
        self.gru = nn.GRU(embedding.width, width, batch_first=True)
        self.head = nn.Sequential(nn.Dropout(0.2), nn.Linear(width, classes))

    def forward(self, rows: Tensor) -> Tensor:
        _, final = self.gru(self.embedding(rows.flip(1)))
        scores: Tensor = self.head(final[0])
        return scores


class PooledBiLSTMGRU(nn.Module):
    def __init__(self, embedding: Embedding, width: int, classes: int) -> None:
        super().__init__()
        self.embedding = embedding
        self.lstm = nn.LSTM(embedding.width, width, batch_first=True, bidirectional=True)
        self.gru = nn.GRU(2 * width, width, batch_first=True, bidirectional=True)
        self.head = nn.Linear(8 * width, classes)

    def forward(self, rows: Tensor) -> Tensor:
        lower, _ = self.lstm(self.embedding(rows))
        states = torch.cat([lower, self.gru(lower)[0]], dim=2)
        scores: Tensor = self.head(torch.cat([states.amax(1), states.mean(1)], dim=1))
        return scores


def dense(columns: int, classes: int) -> nn.Module:
    network = nn.Sequential()
    for widths in ((512, 256, 256, 256), (64, 64, 64)):
        for width in widths:
            network.extend([nn.Linear(columns, width), nn.ReLU()])
            columns = width
        network.append(nn.Dropout(DROPOUT))
    return network.append(nn.Linear(columns, classes))
