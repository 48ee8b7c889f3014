# Black and white, with the tinctures hatched.
hatched: true
line: "#000000"
tinctures: {argent: "#ffffff", sable: "#000000"}
