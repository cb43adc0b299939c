"""Updates from Telegram, by polling or by webhook. Either way one is handled before it is confirmed."""
