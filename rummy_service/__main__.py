from rummy_service.cli import main

main()
