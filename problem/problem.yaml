name: Minesweeper
source: DWITE, October 2005
uuid: {uuid}
validator_flags: case_sensitive
# Add your own license and rights_owner here.
