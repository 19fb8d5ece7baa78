"""What the bot counts for its operator. No figure or label names a person or a chat."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from dealer.thinking import Thought
from storage.deliveries import PendingMessage
from storage.messages import MessageClass

# From a tap answered on the spot to a waiting player's screen under load.
SECONDS = (0.005, 0.015, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 15, 60, 300)


class Metrics:
    """Each has a registry of its own, so two bots in one process never mix their counts."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.updates = self._counter("updates", "Updates stored, without repeats and talk")
        self.posts = self._counter("webhook_posts", "Posts to the webhook", "status")
        self.requests = self._counter(
            "api_requests", "Bot API requests; status 0 got no answer", "method", "status"
        )
        self.api_seconds = self._histogram("api_seconds", "Bot API requests other than polls")
        self.floods = self._counter("flood_waits", "Answers of 429 from Telegram")
        self.tap_seconds = self._histogram("tap_seconds", "From a tap's arrival to its answer")
        self._delivery_seconds = self._histogram(
            "delivery_seconds", "How long past its due time a message was delivered"
        )
        self._turn_seconds = self._histogram("turn_seconds", "Until a player has their buttons")
        self._delivered = self._counter("messages", "Messages and edits delivered", "class")
        self.pace = self._gauge("courier_pace", "The share of its full pace that the courier keeps")
        self.pictures_missed = self._counter(
            "pictures_missed", "Messages sent as text, since their picture failed or was late"
        )
        self.connections = self._gauge("http_connections", "Connections open on the bot's port")
        self.pages = self._gauge("open_pages", "Mini App pages that follow a table")
        self.dropped_connections = self._counter(
            "http_dropped_connections", "Connections that the bot closed or refused", "reason"
        )
        self._hard_moves = self._counter(
            "hard_moves", "Moves asked of Hard, by how much it could think", "priority", "effort"
        )
        self._thinking_seconds = self._histogram("thinking_seconds", "Until Hard's move is chosen")
        self.backlog = self._gauge("courier_backlog", "Messages waiting to be sent")
        self.live_tables = self._gauge("live_tables", "Open lobbies, games and lessons")
        self.last_backup = self._gauge("backup_timestamp_seconds", "When the newest one was made")
        self.backup_failed = self._gauge("backup_failed", "1 if the last daily backup failed")
        self.disk_free = self._gauge("disk_free_bytes", "On the disk of the SQLite database")
        self.leader = self._gauge("leader", "1 in the process that sends the messages")

    def count_delivery(self, message: PendingMessage, now: float) -> None:
        late = max(0.0, now - message.due_at)
        self._delivered.labels(message.message_class.name.lower()).inc()
        self._delivery_seconds.observe(late)
        if message.message_class is MessageClass.TURN:
            self._turn_seconds.observe(late)

    def count_thought(self, thought: Thought) -> None:
        effort = "full" if thought.effort >= 1 else "reduced" if thought.effort else "fallback"
        self._hard_moves.labels(thought.priority.name.lower(), effort).inc()
        self._thinking_seconds.observe(thought.seconds)

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(name, meaning, labels, "igroteka", registry=self.registry)

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(name, meaning, namespace="igroteka", registry=self.registry)

    def _histogram(self, name: str, meaning: str) -> Histogram:
        return Histogram(
            name, meaning, namespace="igroteka", registry=self.registry, buckets=SECONDS
        )
