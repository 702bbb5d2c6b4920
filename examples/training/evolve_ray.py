"""The evolution strategy of evolve.py, with each generation spread over Ray's workers. It takes the same arguments.

With RAY_ADDRESS set it uses that cluster, each of whose machines needs the package. Otherwise it starts a Ray of its
own, on loopback, with WORKERS workers (2). The result is the same for any number.
"""

import os
import site
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np

import evolve


@contextmanager
def started_ray() -> Iterator[Any]:
    # Ray reads some of its settings when it is imported.
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    is_alone = os.environ.get("RAY_ADDRESS", "local") == "local"
    if is_alone:
        # In spite of its name this works on Linux too: Ray keeps to loopback, and asks no one for its own address.
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    import ray

    with tempfile.TemporaryDirectory() as home:
        if is_alone:
            # Even with its statistics off, Ray asks the clouds' metadata services where it runs, unless this file is
            # in its home. It would also ask them about any TPU that it found.
            Path(home, "ray_bootstrap_config.yaml").write_text("{}")
            with mock.patch.dict(os.environ, HOME=home, PYTHONUSERBASE=site.getuserbase()):
                workers = int(os.environ.get("WORKERS", "2"))
                sizes = {"num_cpus": workers, "num_gpus": 0, "resources": {"TPU": 0}, "object_store_memory": 100 << 20}
                ray.init("local", include_dashboard=False, **sizes)
        else:
            ray.init()
        # The workers get evolve.py with each task, so it need not be on their machines.
        ray.cloudpickle.register_pickle_by_value(evolve)
        try:
            yield ray
        finally:
            ray.shutdown()


def main(ray: Any) -> None:
    returns_of = ray.remote(evolve.returns_of)

    def measure(game: str, population: evolve.Weights, seed: int) -> evolve.Weights:
        workers = min(max(int(ray.cluster_resources().get("CPU", 1)), 1), len(population))
        tasks = [returns_of.remote(game, part, seed) for part in np.array_split(population, workers)]
        return np.concatenate(ray.get(tasks))

    evolve.main(measure)


if __name__ == "__main__":
    with started_ray() as started:
        main(started)
