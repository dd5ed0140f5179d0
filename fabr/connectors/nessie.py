"""Capital One's Nessie: sandbox bank accounts, read only. Its key is sent in the URL."""

from typing import Any, ClassVar

from pydantic import Field

from fabr.connectors import http, settings
from fabr.connectors.connector import Access, Act, Connector, Reply
from fabr.core.text import counted

KEY, BASE_URL = settings.NESSIE


class ListAccounts(Act):
    """List bank accounts and their balances in Capital One's Nessie sandbox. They are test data, not real money,
    and Nessie does not say what unit a balance is in."""

    name = "nessie_list_accounts"
    only_reads = True
    customer: str = Field("", max_length=200, description="A customer's id, to list only their accounts.")
    offset: http.Offset = 0
    effect: ClassVar[str] = "Reads sandbox accounts"

    def destination(self, access: Access) -> str:
        return f"The Nessie sandbox ({http.host_of(access[BASE_URL])})"

    async def send(self, access: Access, upload: bytes) -> Reply:
        owner = ("customers", self.customer) if self.customer else ()
        url = http.endpoint(access, BASE_URL, *owner, "accounts")
        response = await http.request("GET", url, params={"key": access[KEY]})
        if not (accounts := response.read_as(list[dict[str, Any]])):
            return Reply("Nessie returned no accounts.")
        lines = [f"{counted(len(accounts), 'sandbox account')}:", *map(http.compact, accounts)]
        return Reply(http.excerpt("\n".join(lines), self.offset))


CONNECTOR = Connector("Nessie", "nessie", (KEY, BASE_URL), (ListAccounts,))
