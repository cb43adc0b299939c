error-daily-goes-on = The day's deals cannot be stopped or started over. They wait for you until the day ends: /daily
error-daily-finish-first = This opens once you have finished the day's deals: /daily
