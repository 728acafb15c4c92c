from opsmith._tools.cli import main

if __name__ == "__main__":
    main()
