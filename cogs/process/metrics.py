"""Answer times and Discord's errors, for Prometheus. Without the extra they are not kept."""

from collections.abc import Callable
from importlib.util import find_spec

_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3, 5, 10)


def installed() -> bool:
    return find_spec("prometheus_client") is not None


class Metrics:
    """No label names a member, a server or a channel."""

    def __init__(self, lag: Callable[[], float]) -> None:
        import prometheus_client as prometheus

        registry = prometheus.CollectorRegistry()
        self._answers = prometheus.Histogram(
            "croupier_answer_seconds",
            "From a command or a click arriving to Discord taking the first response",
            buckets=_SECONDS,
            registry=registry,
        )
        self._late = prometheus.Counter(
            "croupier_late_answers", "First responses that missed three seconds", registry=registry
        )
        self._errors = prometheus.Counter(
            "croupier_discord_errors",
            "Failed calls, retries included, by HTTP status or as unreachable",
            ["status"],
            registry=registry,
        )
        prometheus.Gauge(
            "croupier_scheduler_lag_seconds",
            "The longest that a due job has waited",
            registry=registry,
        ).set_function(lag)
        self.text: Callable[[], bytes] = lambda: prometheus.generate_latest(registry)

    def answered(self, seconds: float, late: bool) -> None:
        self._answers.observe(seconds)
        self._late.inc(late)

    def failed(self, status: str) -> None:
        self._errors.labels(status).inc()
