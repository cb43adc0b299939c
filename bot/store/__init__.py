"""All the SQL and the migrations. Rows go in and rows come out; what they mean is for the layers above."""
