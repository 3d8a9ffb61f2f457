name: "ones"
validator_flags: case_sensitive
