# Runs a helper under `python3 -S`. Setting up the installed packages can take ten times as long as
# a small helper's work, so that waits until an import needs one.
import os, site, sys


class InstalledPackages:
    def find_spec(self, name, path=None, target=None):
        import importlib.util

        sys.meta_path.remove(self)
        site.main()
        return importlib.util.find_spec(name)


sys.meta_path.append(InstalledPackages())
site.setquit()

del sys.argv[0]
sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
launcher = sys.modules["__main__"]
helper = sys.modules["__main__"] = type(sys)("__main__")
helper.__file__ = sys.argv[0]
helper.__builtins__ = __builtins__
with open(helper.__file__, "rb") as source:
    code = compile(source.read(), helper.__file__, "exec")
exec(code, vars(helper))
