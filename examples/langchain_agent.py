"""Memory for a LangChain agent. Needs the langchain extra."""

from dataclasses import dataclass
from tempfile import TemporaryDirectory

from langchain.agents import create_agent
from langchain_core.language_models import SimpleChatModel

from noteret import Interceptor
from noteret.adapters.langchain import MemoryMiddleware


@dataclass
class Context:
    user_id: str


class StandIn(SimpleChatModel):
    """Stands in for a model: it says what its system prompt holds."""

    _llm_type = "stand-in"

    def _call(self, messages, *args, **kwargs):
        return "My system prompt is:\n" + "\n".join(message.text for message in messages if message.type == "system")


if __name__ == "__main__":
    with TemporaryDirectory() as store:
        agent = create_agent(StandIn(), middleware=[MemoryMiddleware(Interceptor(store))], context_schema=Context)
        for text in ("I'm allergic to shellfish", "What should I cook tonight?"):
            state = agent.invoke({"messages": [{"role": "user", "content": text}]}, context=Context("anna"))
            print(f"> {text}\n{state['messages'][-1].text}\n")
