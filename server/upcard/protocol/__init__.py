"""Every message of the wire protocol. Requests are pydantic models; what the server sends is typed dicts."""
