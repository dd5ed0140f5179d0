from fabr.cli.main import main

main()
