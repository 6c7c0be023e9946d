"""One module for each section of the benchmark. Each has `run(material) -> Iterator[Timing]`."""
