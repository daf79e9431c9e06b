"""A small neural network, with just enough to fit it."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from game.players.arrays import Reals, product


class Network:
    """Rectified layers. Each layer's last column is its bias; inputs have a column for each case."""

    def __init__(self, layers: Sequence[Reals]) -> None:
        self.layers = list(layers)

    @classmethod
    def untrained(cls, widths: Sequence[int], rng: np.random.Generator) -> "Network":
        return cls(
            [rng.normal(0, ins**-0.5, (outs, ins + 1)).astype(np.float32) for ins, outs in pairwise(widths)]
        )

    def __call__(self, inputs: Reals) -> Reals:
        return self.activations(inputs)[-1]

    def activations(self, inputs: Reals) -> list[Reals]:
        signals = [inputs]
        for layer in self.layers:
            signal = product(layer[:, :-1], signals[-1])
            signal += layer[:, -1:]
            signals.append(signal if layer is self.layers[-1] else np.maximum(signal, 0, out=signal))
        return signals


class Adam:
    """Fits a network in place, a batch at a time, by Kingma and Ba's rule."""

    def __init__(self, network: Network) -> None:
        self.network, self.steps = network, 0
        self.means = [np.zeros_like(layer) for layer in network.layers]
        self.squares = [np.zeros_like(layer) for layer in network.layers]

    def step(self, inputs: Reals, slope_of_loss: Callable[[Reals], Reals], rate: float) -> None:
        self.steps += 1
        *signals, outputs = self.network.activations(inputs)
        slope = slope_of_loss(outputs) / inputs.shape[1]
        for index, layer in reversed(list(enumerate(self.network.layers))):
            gradient = np.hstack([slope @ signals[index].T, slope.sum(axis=1, keepdims=True)])
            slope = layer[:, :-1].T @ slope * (signals[index] > 0)
            self.means[index] += 0.1 * (gradient - self.means[index])
            self.squares[index] += 0.001 * (gradient**2 - self.squares[index])
            mean, square = (
                self.means[index] / (1 - 0.9**self.steps),
                self.squares[index] / (1 - 0.999**self.steps),
            )
            layer -= rate * mean / (np.sqrt(square) + 1e-8)
