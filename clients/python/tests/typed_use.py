"""Read by mypy and never run. In strict mode an ignore that is not needed is an error."""

import ontopic

judge = ontopic.open(measures=["npmi"], window=10)
start: int = judge.segment("text", segments=2)["segments"][0]["start"]
judge.group([("cat", 0.5)], explain=True)
judge.segment("text", segment=2)  # type: ignore[call-arg]
judge.score("text", blocks="fixd")  # type: ignore[arg-type]
judge.group(["cat"])["outlayer"]  # type: ignore[typeddict-item]
