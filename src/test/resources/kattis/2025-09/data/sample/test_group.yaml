output_validator_args: ["--least", "{{least}}"]
