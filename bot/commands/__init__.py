"""What the `kozyr` command's subcommands do."""
