"""Updates from Telegram, by polling or by webhook. Each is handled or stored before it is confirmed."""
